package io.jobsift.analysis.diagnose;

import io.jobsift.schemas.CauseKind;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The kind of cause that an unknown error line most likely has, by what it talks about. */
final class CauseKeywords {
    private record Topic(CauseKind kind, Pattern words) {
        Topic(CauseKind kind, String words) {
            this(kind, Pattern.compile("(?i)(?<![a-z/])(?:" + words + ")"));
        }
    }

    private static final List<Topic> TOPICS = List.of(
            new Topic(CauseKind.ENVIRONMENT, "licen[sc]e|modulefile|ld_library_path|not installed|ulimit"),
            new Topic(
                    CauseKind.FABRIC,
                    "ibv_|infiniband|rdma|ucx\\b|ofi\\b|libfabric|hfi1?\\b|psm[23]|mlx[45]|btl\\b|queue pair"),
            new Topic(CauseKind.LAUNCHER, "pmi[x2]?\\b|or?te[_d]|prr?te|hydra|rendezvous|session dir"),
            new Topic(CauseKind.GPU_MEMORY, "(?:gpu|device) memory"),
            new Topic(CauseKind.GPU, "cuda(?!:)|gpus?\\b|rocm|nvml"),
            new Topic(
                    CauseKind.STORAGE,
                    "lustre|gpfs|nfs\\b|i/o error|short write|(?:failed to|cannot|could not|unable to) write|error writing|write failed"),
            new Topic(
                    CauseKind.HOST_MEMORY,
                    "(?:cannot|could not|unable to|failed to) allocate|allocation failed|error allocating"),
            new Topic(
                    CauseKind.NUMERICAL,
                    "diverg|converg|nans?\\b|singular matrix|cfl\\b|courant|blow-?up|unstable|instability|negative (?:pressure|density|volume|temperature|jacobian)"));

    private CauseKeywords() {}

    static Optional<CauseKind> of(String text) {
        return TOPICS.stream()
                .filter(topic -> topic.words().matcher(text).find())
                .map(Topic::kind)
                .findFirst();
    }
}
