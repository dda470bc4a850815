// Which of the numbers from 0 to n - 1 have been joined: union-find with path halving.
#pragma once

#include <utility>
#include <vector>

namespace mazebook {

class DisjointSets {
public:
    explicit DisjointSets(int count) : parents_(count, -1) {}

    int find(int member) {
        while (parents_[member] >= 0) {
            const int parent = parents_[member];
            if (parents_[parent] >= 0) parents_[member] = parents_[parent];
            member = parents_[member];
        }
        return member;
    }

    int size_of(int member) { return -parents_[find(member)]; }

    // False if they were joined already.
    bool join(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return false;
        if (parents_[a] > parents_[b]) std::swap(a, b);
        parents_[a] += parents_[b];
        parents_[b] = a;
        return true;
    }

private:
    std::vector<int> parents_;  // a root holds its set's size, negated
};

}  // namespace mazebook
