// The yardstick: breadth-first search as a contestant writes it, built with g++ -O2.
// Reads "rows cols walls-file move-count moves..." and then one start a line, counted from 0.
// For each start it prints the milliseconds taken and a hash of the distances.
#include <chrono>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
  int rows = 0, cols = 0, moveCount = 0;
  std::string wallsFile;
  std::cin >> rows >> cols >> wallsFile >> moveCount;
  std::vector<std::pair<int, int>> moves(moveCount);
  for (auto& [dRow, dCol] : moves) std::cin >> dRow >> dCol;
  const int squares = rows * cols;
  std::vector<char> walls(squares);
  const bool walled = static_cast<bool>(std::ifstream(wallsFile).read(walls.data(), squares));

  for (int startRow = 0, startCol = 0; std::cin >> startRow >> startCol;) {
    const auto began = std::chrono::steady_clock::now();
    std::vector<int> distance(squares, -1);
    std::queue<std::pair<int, int>> queue;
    distance[startRow * cols + startCol] = 0;
    queue.emplace(startRow, startCol);
    while (!queue.empty()) {
      const auto [row, col] = queue.front();
      queue.pop();
      for (const auto& [dRow, dCol] : moves) {
        const int r = row + dRow, c = col + dCol;
        if (r < 0 || r >= rows || c < 0 || c >= cols || distance[r * cols + c] != -1) continue;
        if (walled && walls[r * cols + c] != 0) continue;
        distance[r * cols + c] = distance[row * cols + col] + 1;
        queue.emplace(r, c);
      }
    }
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;

    std::uint32_t hash = 0;
    for (const int value : distance) hash = hash * 31 + value;
    std::cout << took.count() << ' ' << hash << '\n';
  }
}
