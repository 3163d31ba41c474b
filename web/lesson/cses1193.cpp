#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};
const char letter[] = "ULRD";
char maze[1001][1001];
bool seen[1001][1001];
int pre[1001][1001];

int main() {
  int n, m, tx = 0, ty = 0;
  queue<pair<int, int> > q;
  cin >> n >> m;
  for (int x = 1; x <= n; x++) {
    for (int y = 1; y <= m; y++) {
      cin >> maze[x][y];
      if (maze[x][y] == 'A') seen[x][y] = true, q.push(make_pair(x, y));
      if (maze[x][y] == 'B') tx = x, ty = y;
    }
  }

  while (!q.empty()) {
    int x = q.front().first, y = q.front().second;
    q.pop();
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (nx < 1 || nx > n || ny < 1 || ny > m) continue;
      if (maze[nx][ny] == '#' || seen[nx][ny]) continue;
      seen[nx][ny] = true;
      pre[nx][ny] = i;
      q.push(make_pair(nx, ny));
    }
  }

  if (!seen[tx][ty]) {
    cout << "NO\n";
    return 0;
  }
  string path;
  for (int x = tx, y = ty; maze[x][y] != 'A';) {
    int i = pre[x][y];
    path += letter[i];
    x -= dx[i], y -= dy[i];
  }
  reverse(path.begin(), path.end());
  cout << "YES\n" << path.size() << "\n" << path << "\n";
}
