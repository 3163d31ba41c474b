#include <cstdio>
#include <cstring>

const int dx[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int dy[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
int n, m, dist[401][401];

void search(int x, int y, int moves) {
  dist[x][y] = moves;
  for (int i = 0; i < 8; i++) {
    int nx = x + dx[i], ny = y + dy[i];
    if (nx < 1 || nx > n || ny < 1 || ny > m) continue;
    if (dist[nx][ny] != -1 && dist[nx][ny] <= moves + 1) continue;
    search(nx, ny, moves + 1);
  }
}

int main() {
  int sx, sy;
  if (scanf("%d %d %d %d", &n, &m, &sx, &sy) != 4) return 1;

  memset(dist, -1, sizeof dist);
  search(sx, sy, 0);

  for (int x = 1; x <= n; x++) {
    for (int y = 1; y <= m; y++) printf("%-5d", dist[x][y]);
    printf("\n");
  }
}
