// Catch2, whichever of its two generations is installed.
#pragma once

#if CATCH_MAJOR_VERSION >= 3
#include <catch2/catch_all.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif
