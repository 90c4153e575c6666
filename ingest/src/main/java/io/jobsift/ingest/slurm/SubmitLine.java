package io.jobsift.ingest.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.ingest.file.FolderCache;
import io.jobsift.ingest.file.OpenFile;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a job that the controller has forgotten was submitted, going by the command line that accounting keeps.
 *
 * @param options those of {@code sbatch}, without the script's own arguments
 * @param script as it is on the disk now; empty if it is not found
 */
record SubmitLine(String options, String script) {
    private static final int LONGEST_SCRIPT = 1 << 20;
    private static final int MOST_WORDS = 64;

    /** The script is the first word that names one of the job's owner. Accounting drops the line's quotes. */
    static SubmitLine of(SlurmJob job, String commandLine) {
        List<String> words =
                List.of(commandLine.replaceFirst("(?s)\\s--wrap[= ].*", "").split("\\s+"));
        OwnedFiles owned = new OwnedFiles(job.uid(), new FolderCache());
        for (int i = 1; i < Math.min(words.size(), MOST_WORDS); i++) {
            String script = read(owned, job.output().workDir(), words.get(i));
            if (script.startsWith("#!")) {
                return new SubmitLine(String.join(" ", words.subList(0, i)), script);
            }
        }
        return new SubmitLine(String.join(" ", words), "");
    }

    private static String read(OwnedFiles owned, String folder, String name) {
        try (OpenFile file = owned.open(Path.of(folder).resolve(name))) {
            return new String(file.stream().readNBytes(LONGEST_SCRIPT), UTF_8);
        } catch (IOException | InvalidPathException noScript) {
            return "";
        }
    }

    /** The value of {@code --output} or {@code --error}, from the options or else the script's directives; or empty. */
    String pattern(String option) {
        Pattern given = Pattern.compile("\\s(?:--" + option + "[= ] *|-" + option.charAt(0) + " *)[\"']?([^\\s\"']+)");
        return Stream.concat(Stream.of(options), script.lines().filter(line -> line.startsWith("#SBATCH")))
                .flatMap(line -> given.matcher(line).results())
                .map(match -> match.group(1))
                .findFirst()
                .orElse("");
    }
}
