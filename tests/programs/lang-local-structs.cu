// Local arrays of padded structs, indexed, copied, cleared and pointed at differently in each lane.
// vectorised: all
#include "../common.cuh"

#include <cstring>

struct Item {
    char tag;
    double weight;
    short parts[3];
};

__global__ void sort_items(const int *in, Item *best, long long *out)
{
    unsigned t = blockIdx.x * blockDim.x + threadIdx.x, count = 1 + t % 6;
    Item items[6];
    memset(items, 0, sizeof items);
    for (unsigned i = 0; i < count; i++) {
        Item item = {(char)i, (double)in[t + i], {}};
        item.parts[(t + i) % 3] = (short)(t - 50);
        unsigned j = i;
        for (; j > 0 && items[j - 1].weight > item.weight; j--)
            items[j] = items[j - 1];
        items[j] = item;
    }
    Item spare = items[count / 2];
    Item *chosen = t & 1 ? &spare : &items[0];
    chosen->parts[t % 3] += 1000;
    best[t] = *chosen;
    long long sum = spare.parts[t % 3];
    for (const Item &item : items)
        sum = sum * 31 + item.tag + (long long)item.weight + item.parts[0] - item.parts[2];
    out[t] = sum;
}

__global__ void digest(const Item *items, long long *out)
{
    Item item = items[threadIdx.x];
    out[threadIdx.x] = item.tag + 10 * (long long)item.weight + item.parts[0] + item.parts[1] + item.parts[2];
}

int main()
{
    Item *best = zeros<Item>(150);
    long long *out = zeros<long long>(150);
    sort_items<<<3, 50>>>(noise<int>(160, 1000), best, out);
    show("sorted", out, 150);
    digest<<<1, 150>>>(best, out);
    show("best", out, 150);
}
