// A hidden picture is a plain maze to look at, and its answer is coloured in.
#pragma once

#include "paint/kind_painter.h"

namespace mazebook {

class RevealPainter final : public KindPainter {
public:
    KindText text(const Words& words) const override { return {words.reveal}; }
    Solution solution(Solution /*usual*/) const override { return Solution::filled; }
};

}  // namespace mazebook
