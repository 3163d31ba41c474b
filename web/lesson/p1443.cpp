#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int dx[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int dy[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
int dist[401][401];

int main() {
  int n, m, sx, sy;
  if (scanf("%d %d %d %d", &n, &m, &sx, &sy) != 4) return 1;

  memset(dist, -1, sizeof dist);
  queue<pair<int, int> > q;
  dist[sx][sy] = 0;
  q.push(make_pair(sx, sy));
  while (!q.empty()) {
    int x = q.front().first, y = q.front().second;
    q.pop();
    for (int i = 0; i < 8; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (nx < 1 || nx > n || ny < 1 || ny > m) continue;
      if (dist[nx][ny] != -1) continue;
      dist[nx][ny] = dist[x][y] + 1;
      q.push(make_pair(nx, ny));
    }
  }

  for (int x = 1; x <= n; x++) {
    for (int y = 1; y <= m; y++) printf("%-5d", dist[x][y]);
    printf("\n");
  }
}
