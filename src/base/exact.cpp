#include "base/exact.h"

#include <numbers>

namespace mazebook {

Point bearing(double turns) {
    const double quarters = std::floor(turns * 4);
    const double angle = (turns * 4 - quarters) * std::numbers::pi / 2;
    double sine = 1;
    double cosine = 1;
    for (int term = 24; term > 0; term -= 2) {
        sine = 1 - sine * angle * angle / (term * (term + 1));
        cosine = 1 - cosine * angle * angle / (term * (term - 1));
    }
    Point result{sine * angle, -cosine};
    for (int turn = (static_cast<int>(quarters) % 4 + 4) % 4; turn > 0; --turn) result = turned(result);
    return result;
}

int heading_of(Point vector) {
    int quarters = 0;
    for (; quarters < 3 && (vector.x < 0 || vector.y >= 0); ++quarters) vector = turned(vector) * -1;
    const bool steep = vector.x > -vector.y;
    const double t = steep ? -vector.y / vector.x : vector.x / -vector.y;
    // Euler's series for the arc tangent, which at worst halves with each term.
    const double ratio = t * t / (1 + t * t);
    double term = t / (1 + t * t);
    double angle = 0;
    for (int n = 1; term > 1e-5; ++n) {
        angle += term;
        term *= ratio * (2 * n) / (2 * n + 1);
    }
    const int degrees = static_cast<int>(std::lround(angle * 180 / std::numbers::pi));
    return (quarters * 90 + (steep ? 90 - degrees : degrees)) % 360;
}

double exponential(double power) {
    if (power < 0) return 1 / exponential(-power);
    double sum = 1;
    for (int term = 60; term > 0; --term) sum = 1 + sum * power / term;
    return sum;
}

}  // namespace mazebook
