#include <cstdio>
#include <cstring>

const int N = 100;
const int dx[12] = {-2, -2, -2, -2, -1, -1, 1, 1, 2, 2, 2, 2};
const int dy[12] = {-2, -1, 1, 2, -2, 2, -2, 2, -2, -1, 1, 2};
int dist[N + 1][N + 1];
int qx[N * N], qy[N * N];

int main() {
  int ax, ay, bx, by;
  if (scanf("%d %d %d %d", &ax, &ay, &bx, &by) != 4) return 1;

  memset(dist, -1, sizeof dist);
  int head = 0, tail = 0;
  dist[1][1] = 0;
  qx[tail] = 1, qy[tail] = 1, tail++;
  while (head < tail && (dist[ax][ay] == -1 || dist[bx][by] == -1)) {
    int x = qx[head], y = qy[head];
    head++;
    for (int i = 0; i < 12; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (nx < 1 || nx > N || ny < 1 || ny > N) continue;
      if (dist[nx][ny] != -1) continue;
      dist[nx][ny] = dist[x][y] + 1;
      qx[tail] = nx, qy[tail] = ny, tail++;
    }
  }
  printf("%d\n%d\n", dist[ax][ay], dist[bx][by]);
}
