Threads that each change a row may run one after another, unless one may read a row that another changes.

  $ alone() {
  >   echo "__global__ void k(float *a, const float *b, const int *p, int w, int n) {" > k.cu
  >   echo "int i = blockIdx.x * blockDim.x + threadIdx.x; $1; }" >> k.cu
  >   warpcc --cpu=avx512 --remarks -c k.cu 2>&1 | grep -q 'one lane' && echo alone || echo together
  > }
  $ row='for (int j = 0; j < w; j++)'
  $ alone "if (i < n) $row a[i * w + j] += a[(i + n) * w + j]"
  alone
  $ alone "$row a[i * w + j] += a[(i + n) * w + j]"
  together
  $ alone "if (i < n / 2) $row a[i * w + j] = a[(n - 1 - i) * w + j]"
  alone
  $ alone "if (i < n) $row a[i * w + j] = a[(n - 1 - i) * w + j]"
  together
  $ alone "int y = 2 * i + n; $row a[y * w + j] += a[(y + 1) * w + j]"
  alone
  $ alone "int y = 2 * i + n; $row a[y * w + j] += a[(y + 2) * w + j]"
  together
  $ alone "$row a[i * w + j] = a[p[i] * w + j]"
  together
  $ alone "$row a[i * w + j] = 0; for (int e = p[i]; e < p[i + 1]; e++) $row a[i * w + j] += b[e * w + j]"
  alone

So may threads that relax a graph's edges. Where each stores after its loop, the loops alone may take turns.

  $ edges='for (int e = p[i]; e < p[i + 1]; e++)'
  $ alone "$edges a[i] = fminf(a[i], a[p[e]] + 1)"
  alone
  $ alone "float s = 0; $edges s += b[e] * a[p[e]]; a[i] = s"
  together
  $ warpcc --cpu=avx512 --remarks -c k.cu 2>&1 | grep -c 'lanes that loop in turn'
  1
