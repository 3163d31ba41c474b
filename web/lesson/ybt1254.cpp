#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};
char maze[101][101];
int dist[101][101];

int main() {
  int n, m, sx = 0, sy = 0, tx = 0, ty = 0;
  cin >> n >> m;
  for (int x = 1; x <= n; x++) {
    for (int y = 1; y <= m; y++) {
      cin >> maze[x][y];
      if (maze[x][y] == 'S') sx = x, sy = y;
      if (maze[x][y] == 'T') tx = x, ty = y;
    }
  }

  memset(dist, -1, sizeof dist);
  queue<pair<int, int> > q;
  dist[sx][sy] = 0;
  q.push(make_pair(sx, sy));
  while (!q.empty()) {
    int x = q.front().first, y = q.front().second;
    q.pop();
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (nx < 1 || nx > n || ny < 1 || ny > m) continue;
      if (maze[nx][ny] == '#' || dist[nx][ny] != -1) continue;
      dist[nx][ny] = dist[x][y] + 1;
      q.push(make_pair(nx, ny));
    }
  }
  cout << dist[tx][ty] << "\n";
}
