/* Rank 2 writes past the end of a block, and glibc aborts it at the next free. */
#include <mpi.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int rank;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    printf("rank %d is at work\n", rank);
    fflush(stdout);
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == 2) {
        /* Open MPI's handler allocates for its backtrace, and would wait for the heap's lock for ever. */
        signal(SIGABRT, SIG_DFL);
        volatile char *block = malloc(4000);
        for (int i = 0; i < 4016; i++) {
            block[i] = 0;
        }
        free((void *) block);
    }
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Finalize();
    return 0;
}
