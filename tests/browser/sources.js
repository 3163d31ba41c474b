/** P1443 in C, which compiles in a fraction of the time. Line 10 loops over the moves, and line 13 writes. */
export const IN_C = `#include <stdio.h>
#include <string.h>
int n, m, x, y, head, tail, d[401][401], qx[160000], qy[160000];
int dx[] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[] = {2, 1, -1, -2, -2, -1, 1, 2};
int main() {
  scanf("%d%d%d%d", &n, &m, &x, &y);
  memset(d, -1, sizeof d);
  qx[0] = x, qy[tail++] = y, d[x][y] = 0;
  for (; head < tail; head++)
    for (int i = 0; i < 8; i++) {
      int u = qx[head] + dx[i], v = qy[head] + dy[i];
      if (u < 1 || v < 1 || u > n || v > m || d[u][v] >= 0) continue;
      d[u][v] = d[qx[head]][qy[head]] + 1;
      qx[tail] = u, qy[tail++] = v;
    }
  for (int i = 1; i <= n; i++, puts(""))
    for (int j = 1; j <= m; j++) printf("%d ", d[i][j]);
}
`;

export const LACKS_A_MOVE = IN_C.replace("i < 8", "i < 7");
