#include <iostream>
#include <queue>
using namespace std;

const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};
int n, m;
char maze[1001][1001];
int region[1001][1001];

void flood(int sx, int sy, int id) {
  queue<pair<int, int> > q;
  region[sx][sy] = id;
  q.push(make_pair(sx, sy));
  while (!q.empty()) {
    int x = q.front().first, y = q.front().second;
    q.pop();
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (nx < 1 || nx > n || ny < 1 || ny > m) continue;
      if (maze[nx][ny] == '#' || region[nx][ny] != 0) continue;
      region[nx][ny] = id;
      q.push(make_pair(nx, ny));
    }
  }
}

int main() {
  cin >> n >> m;
  for (int x = 1; x <= n; x++)
    for (int y = 1; y <= m; y++) cin >> maze[x][y];

  int found = 0;
  for (int x = 1; x <= n; x++)
    for (int y = 1; y <= m; y++)
      if (maze[x][y] == '.' && region[x][y] == 0) flood(x, y, ++found);
  cout << found << "\n";
}
