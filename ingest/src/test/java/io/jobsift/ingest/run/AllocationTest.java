package io.jobsift.ingest.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class AllocationTest {
    @ParameterizedTest
    @CsvSource({
        "SLURM_JOB_ID=12 SLURM_JOB_NODELIST=n[1-2],12,n1 n2",
        "SLURM_JOB_ID=14 SLURM_ARRAY_JOB_ID=12 SLURM_ARRAY_TASK_ID=3,12_3,''",
        "PBS_JOBID=12[3].server,12_3,''",
        "LSB_JOBID=12 LSB_JOBINDEX=0 LSB_MCPU_HOSTS=n1+4+n2+4,12,n1 n2",
        "FLUX_JOB_ID=f2Ab SLURM_JOB_ID=12,f2Ab,''",
        "HOME=/,,''"
    })
    void readsEachSchedulersEnvironment(String variables, String job, String hosts) {
        Allocation allocation = Allocation.of(Stream.of(variables.split(" "))
                .map(variable -> variable.replace('+', ' ').split("="))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])));

        assertThat(allocation.job()).isEqualTo(job);
        assertThat(String.join(" ", allocation.hosts())).isEqualTo(hosts);
    }
}
