#pragma once

#include <algorithm>

#include "board.hpp"
#include "buffer.hpp"

namespace leaper {

// std::queue<Square>, except that running out of memory sets failed() and drops the square.
class Queue {
 public:
  bool empty() const { return head_ == tail_; }
  bool failed() const { return failed_; }
  Square front() const { return squares_[head_]; }
  void pop() { ++head_; }
  void push(Square square) {
    if (tail_ < squares_.size() || makeRoom()) squares_[tail_++] = square;
  }

 private:
  // Drops the spent entries, so memory follows the frontier and not the board.
  [[gnu::noinline]] bool makeRoom() {
    if (head_ > 0) std::copy_n(&squares_[head_], tail_ - head_, squares_.data());
    tail_ -= head_;
    head_ = 0;
    failed_ = failed_ || !squares_.ensure(2 * std::int64_t{tail_} + 256);
    return !failed_;
  }

  Buffer<Square> squares_;
  int head_ = 0;
  int tail_ = 0;
  bool failed_ = false;
};

}  // namespace leaper
