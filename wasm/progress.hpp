#pragma once

#include <cstdint>

namespace leaper {

// Hears now and then how far a long job has come, which also shows that it is alive. Where that
// cannot be told, either number is 0.
inline void (*onProgress)(int done, int total) = [](int, int) {};

class Progress {
 public:
  // Effort is counted in moves tried, or their like. This many take some milliseconds.
  static constexpr int kEffortBetweenReports = 1 << 21;

  explicit Progress(int total) : total_(total) {}

  void advance(int steps, std::int64_t effort) {
    done_ += steps;
    effort_ += effort;
    if (effort_ < kEffortBetweenReports) return;
    effort_ = 0;
    onProgress(done_, total_);
  }

 private:
  int total_;
  int done_ = 0;
  std::int64_t effort_ = 0;
};

}  // namespace leaper
