#pragma once

#include "board.hpp"
#include "buffer.hpp"

namespace leaper {

// A Queue in all but one thing: its front is the newest square.
class Stack {
 public:
  bool empty() const { return size_ == 0; }
  bool failed() const { return failed_; }
  Square front() const { return squares_[size_ - 1]; }
  void pop() { --size_; }
  void push(Square square) {
    failed_ = failed_ || !squares_.ensure(size_ + 1);
    if (!failed_) squares_[size_++] = square;
  }

 private:
  Buffer<Square> squares_;
  int size_ = 0;
  bool failed_ = false;
};

}  // namespace leaper
