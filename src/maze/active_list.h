// Growing Tree's list. It keeps its order, and every operation takes constant time on average.
#pragma once

#include <span>

#include "base/random.h"
#include "grid/grid.h"

namespace mazebook {

// A removed cell leaves a hole, which is skipped or swept up later. The slots are in two runs with a gap
// between them, and cells cross the gap to bring the middle one to the front of the second run:
//
//     head ... gap    resume ... tail
class ActiveList {
public:
    // There is a slot for each cell that will ever be appended.
    explicit ActiveList(std::span<Cell> slots) : slots_(slots.data()) {}

    bool empty() const { return size_ == 0; }
    Cell operator[](int slot) const { return slots_[slot]; }

    void append(Cell cell) {
        slots_[tail_++] = cell;
        ++size_;
    }
    void remove(int slot) {
        slots_[slot] = kNoCell;
        --size_;
        before_gap_ -= slot < gap_ ? 1 : 0;
    }

    // Each of these gives a cell's slot.
    int newest() {
        if (before_gap_ == size_) middle();
        while (slots_[tail_ - 1] == kNoCell) --tail_;
        return tail_ - 1;
    }
    int oldest() {
        if (before_gap_ == 0) return first_after_gap();
        while (slots_[head_] == kNoCell) ++head_;
        return head_;
    }
    int middle() {
        while (before_gap_ > size_ / 2) {
            if (slots_[--gap_] == kNoCell) continue;
            slots_[--resume_] = slots_[gap_];
            --before_gap_;
        }
        for (; before_gap_ < size_ / 2; ++before_gap_, ++resume_) slots_[gap_++] = slots_[first_after_gap()];
        return first_after_gap();
    }
    // `draw` is random, and more are drawn if it falls on a hole.
    int any(std::uint32_t draw, Random& random) {
        if (4 * slots_in_use() > 5 * size_ + 16) sweep();
        for (;; draw = static_cast<std::uint32_t>(random.next())) {
            int slot = head_ + static_cast<int>((std::uint64_t{draw} * slots_in_use()) >> 32U);
            slot += slot >= gap_ ? resume_ - gap_ : 0;
            if (slots_[slot] != kNoCell) return slot;
        }
    }

private:
    int slots_in_use() const { return gap_ - head_ + tail_ - resume_; }
    int first_after_gap() {
        while (slots_[resume_] == kNoCell) ++resume_;
        return resume_;
    }
    // Closes up the cells of one run, and returns its new end.
    int close_up(int from, int to) {
        int end = from;
        for (int slot = from; slot < to; ++slot) {
            const Cell cell = slots_[slot];
            slots_[end] = cell;
            end += cell == kNoCell ? 0 : 1;
        }
        return end;
    }
    void sweep() {
        gap_ = close_up(head_, gap_);
        tail_ = close_up(resume_, tail_);
    }

    Cell* slots_;
    int head_ = 0;
    int gap_ = 0;
    int resume_ = 0;
    int tail_ = 0;
    int size_ = 0;
    int before_gap_ = 0;  // cells, not slots
};

}  // namespace mazebook
