// The yardstick for many starts and for flood fill, as a careful contestant writes them: a fixed
// table of moves, global arrays, and an array for the queue. Built with g++ -O2.
// Reads a 1000×1000 map of . # and S. With an argument it counts regions. It does so 31 times,
// and for each prints the milliseconds taken and a hash of the result.
#include <array>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr int kSide = 1000;
constexpr std::array kDx{-1, 0, 0, 1};
constexpr std::array kDy{0, -1, 1, 0};

std::array<std::array<char, kSide>, kSide> map;
std::array<std::array<int, kSide>, kSide> value;
std::array<std::pair<int, int>, std::size_t{kSide} * kSide> queue;

// Each new square gets its neighbour's value plus `step`. Returns how many were queued.
int spread(int tail, int step) {
  for (int head = 0; head < tail; ++head) {
    const auto [x, y] = queue[head];
    for (int i = 0; i < 4; ++i) {
      const int nx = x + kDx[i], ny = y + kDy[i];
      if (nx < 0 || nx >= kSide || ny < 0 || ny >= kSide) continue;
      if (value[nx][ny] != -1 || map[nx][ny] == '#') continue;
      value[nx][ny] = value[x][y] + step;
      queue[tail++] = {nx, ny};
    }
  }
  return tail;
}

void floodAll() {
  std::vector<int> sizes;
  for (int x = 0; x < kSide; ++x) {
    for (int y = 0; y < kSide; ++y) {
      if (map[x][y] == '#' || value[x][y] != -1) continue;
      value[x][y] = static_cast<int>(sizes.size());
      queue[0] = {x, y};
      sizes.push_back(spread(1, 0));
    }
  }
}

}  // namespace

int main(int arguments, char**) {
  std::vector<std::pair<int, int>> starts;
  for (int x = 0; x < kSide; ++x) {
    for (int y = 0; y < kSide; ++y) {
      std::cin >> map[x][y];
      if (map[x][y] == 'S') starts.emplace_back(x, y);
    }
  }
  for (int run = 0; run < 31; ++run) {
    const auto began = std::chrono::steady_clock::now();
    for (auto& row : value) row.fill(-1);
    int tail = 0;
    for (const auto& start : starts) {
      value[start.first][start.second] = 0;
      queue[tail++] = start;
    }
    arguments > 1 ? floodAll() : void(spread(tail, 1));
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;

    std::uint32_t hash = 0;
    for (const auto& row : value) {
      for (const int one : row) hash = hash * 31 + one;
    }
    std::cout << took.count() << ' ' << hash << '\n';
  }
}
