// The yardsticks: breadth-first search as contestants write it, in two ways, built with g++ -O2.
// Reads "rows cols walls-file move-count" and then one start a line, counted from 0. For each start
// it prints the milliseconds that each way took, and a hash of the distances.
#include <array>
#include <chrono>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace {

// The knight's eight, and then the elephant's four.
constexpr std::array kDr{1, 1, -1, -1, 2, 2, -2, -2, 2, 2, -2, -2};
constexpr std::array kDc{2, -2, 2, -2, 1, -1, 1, -1, 2, -2, 2, -2};

struct Board {
  int rows = 0;
  int cols = 0;
  int moves = 0;
  bool walled = false;
  std::vector<std::uint8_t> walls;
};

// One way keeps an array of marks, which begins as a copy of the walls. The other reads the marks
// off the distances. Both reuse their arrays.
template <bool kMarks>
[[gnu::noinline]] void search(const Board& board, std::pair<int, int> start,
                              std::vector<int>& distance, std::vector<std::uint8_t>& marks) {
  const int rows = board.rows, cols = board.cols, moves = board.moves;
  const bool walled = board.walled;
  distance.assign(board.walls.size(), -1);
  if (kMarks) marks = board.walls;
  int* const step = distance.data();
  std::uint8_t* const seen = marks.data();
  std::queue<std::pair<int, int>> queue;
  queue.push(start);
  step[start.first * cols + start.second] = 0;
  if (kMarks) seen[start.first * cols + start.second] = 1;
  for (; !queue.empty(); queue.pop()) {
    const auto [row, col] = queue.front();
    for (int i = 0; i < moves; ++i) {
      const int r = row + kDr[i], c = col + kDc[i];
      if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
      const int to = r * cols + c;
      if (kMarks ? seen[to] != 0 : step[to] != -1 || (walled && board.walls[to] != 0)) continue;
      if (kMarks) seen[to] = 1;
      step[to] = step[row * cols + col] + 1;
      queue.emplace(r, c);
    }
  }
}

}  // namespace

int main() {
  Board board;
  std::string wallsFile;
  std::cin >> board.rows >> board.cols >> wallsFile >> board.moves;
  const int squares = board.rows * board.cols;
  board.walls.resize(squares);
  board.walled = static_cast<bool>(
      std::ifstream(wallsFile).read(reinterpret_cast<char*>(board.walls.data()), squares));

  std::vector<int> distance;
  std::vector<std::uint8_t> marks;
  for (std::pair<int, int> start; std::cin >> start.first >> start.second;) {
    for (const auto way : {search<true>, search<false>}) {
      const auto began = std::chrono::steady_clock::now();
      way(board, start, distance, marks);
      const std::chrono::duration<double, std::milli> took =
          std::chrono::steady_clock::now() - began;
      std::uint32_t hash = 0;
      for (const int value : distance) hash = hash * 31 + value;
      std::cout << took.count() << ' ' << hash << ' ';
    }
    std::cout << '\n';
  }
}
