// Each OpenMP construct in the host half of a .cu file, with a team of four.
// flags: -Xcompiler -fopenmp
#include "other.h"

#include <omp.h>

#include <cstdio>
#include <string>
#include <vector>

static const int TEAM = 4;

static void report(const char *what, bool holds) { printf("%s: %s\n", what, holds ? "ok" : "WRONG"); }

static bool team_is_shared_with_gcc()
{
    int ranks = 0;
    long total = 0;
#pragma omp parallel reduction(| : ranks)
    {
        ranks |= 1 << rank_seen_by_gcc();
        for (int i = 0; i < 20000; i++) {
#pragma omp critical
            total++;
            count_in_gcc(&total);
        }
    }
    return ranks == (1 << TEAM) - 1 && total == 40000L * TEAM;
}

#define PRAGMA(text) _Pragma(#text)
#define CHECK_LOOP(Index, ...)                                                                                         \
    for (int count : {1, 3, 4, 5, 29, 1000}) {                                                                         \
        std::vector<int> visits(count);                                                                                \
        long last = -1;                                                                                                \
        PRAGMA(omp parallel for lastprivate(last) __VA_ARGS__)                                                         \
        for (Index i = 0; i < (Index)count; i++) {                                                                     \
            __atomic_fetch_add(&visits.at(i), 1, __ATOMIC_RELAXED);                                                    \
            last = i;                                                                                                  \
        }                                                                                                              \
        holds &= visits == std::vector<int>(count, 1) && last == count - 1;                                            \
    }

static bool loops_visit_each_index_once()
{
    bool holds = true;
    CHECK_LOOP(int, schedule(static))
    CHECK_LOOP(unsigned, schedule(static, 3))
    CHECK_LOOP(int, schedule(static, 2000000000))
    CHECK_LOOP(long long, schedule(dynamic, 7))
    CHECK_LOOP(size_t, schedule(guided))
    CHECK_LOOP(int, schedule(runtime))
    CHECK_LOOP(int, schedule(auto))
    CHECK_LOOP(int, schedule(simd : static, 5))
    return holds;
}

static bool ordered_loop_keeps_order()
{
    std::string dynamic, chunked;
#pragma omp parallel
    {
#pragma omp for ordered schedule(dynamic)
        for (char c = 'a'; c <= 'j'; c++)
#pragma omp ordered
            dynamic += c;
#pragma omp for ordered schedule(static, 2)
        for (char c = 'j'; c >= 'a'; c--)
#pragma omp ordered
            chunked += c;
    }
    return dynamic == "abcdefghij" && chunked == "jihgfedcba";
}

static bool regions_nest_in_loops()
{
    int total = 0;
#pragma omp parallel for schedule(dynamic) reduction(+ : total) num_threads(2)
    for (int i = 0; i < 10; i++) {
#pragma omp parallel for ordered schedule(guided) reduction(+ : total) if (i % 2)
        for (int j = 0; j < 5; j++)
            total += omp_get_level();
    }
    return total == 100;
}

static bool single_and_sections_run_once()
{
    int runs = 0, copies = 0;
#pragma omp parallel
    {
        int value = 0;
#pragma omp single copyprivate(value)
        value = 7;
#pragma omp atomic
        copies += value;
#pragma omp master
        runs += 1;
#pragma omp barrier
#pragma omp sections reduction(+ : runs)
        {
#pragma omp section
            runs += 10;
#pragma omp section
            runs += 100;
        }
    }
    return runs == 111 && copies == 7 * TEAM;
}

static int fibonacci(int n)
{
    if (n < 2)
        return n;
    int a = 0, b = 0;
#pragma omp task shared(a) untied if (n > 5)
    {
#pragma omp taskyield
        a = fibonacci(n - 1);
    }
#pragma omp task shared(b) final(n < 8)
    b = fibonacci(n - 2);
#pragma omp taskwait
    return a + b;
}

static bool tasks_run_and_wait()
{
    int result = 0;
    std::string chain;
    std::vector<int> visits(101);
#pragma omp parallel
#pragma omp single
    {
        result = fibonacci(15);
        for (char c = 'a'; c <= 'f'; c++) {
            std::string piece(20, c);
#pragma omp task depend(inout : chain) depend(in : result) firstprivate(piece) shared(chain) if (c != 'd')
            chain += piece.back();
        }
#pragma omp taskloop grainsize(7) shared(visits)
        for (int i = 0; i < 101; i++)
            visits[i]++;
    }
    return result == 610 && chain == "abcdef" && visits == std::vector<int>(101, 1);
}

int main()
{
    omp_set_num_threads(TEAM);
    report("one team with GCC's code", team_is_shared_with_gcc());
    report("loops", loops_visit_each_index_once());
    report("ordered", ordered_loop_keeps_order());
    report("nesting", regions_nest_in_loops());
    report("single and sections", single_and_sections_run_once());
    report("tasks", tasks_run_and_wait());
}
