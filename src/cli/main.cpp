#include <string>
#include <vector>

#include "cli/run.h"

int main(int count, char** words) { return static_cast<int>(mazebook::run({words + 1, words + count})); }
