# shellcheck shell=bash
# What recipes call to make inputs, to damage them and to test results. Made-up data is seeded, so a run repeats.

# genome LENGTH: one random chromosome as FASTA
genome() {
    awk -v n="$1" 'BEGIN {
        srand(1); print ">chr1"
        for (i = 1; i <= n; i++) printf "%s%s", substr("ACGT", int(rand() * 4) + 1, 1), (i % 60 && i < n) ? "" : "\n"
    }'
}

# reads FASTA COUNT: reads of 100 bases from a chromosome, as FASTQ
reads() {
    awk -v n="$2" '!/^>/ { bases = bases $0 } END {
        srand(2); for (i = 0; i < 100; i++) quality = quality substr("FGHI", i % 4 + 1, 1)
        for (i = 0; i < n; i++)
            printf "@r%d\n%s\n+\n%s\n", i, substr(bases, int(rand() * (length(bases) - 100)) + 1, 100), quality
    }' "$1"
}

# family dna|protein COUNT LENGTH: related sequences of one length, as FASTA
family() {
    awk -v kind="$1" -v n="$2" -v size="$3" '
        function letter() { return substr(letters, int(rand() * length(letters)) + 1, 1) }
        BEGIN {
            srand(3); letters = kind == "dna" ? "ACGT" : "ACDEFGHIKLMNPQRSTVWY"
            for (j = 0; j < size; j++) site[0, j] = letter()
            for (i = 1; i <= n; i++) {
                printf ">s%d\n", i
                for (j = 0; j < size; j++) printf "%s", site[i, j] = rand() < 0.06 ? letter() : site[int(i / 2), j]
                print ""
            }
        }'
}

# points COUNT DIMENSIONS: random points in the unit cube
points() {
    awk -v n="$1" -v d="$2" 'BEGIN {
        srand(4); for (i = 0; i < n; i++) for (j = 1; j <= d; j++) printf "%.6f%s", rand(), j < d ? " " : "\n"
    }'
}

# table ROWS: measurements as CSV
table() {
    awk -v n="$1" 'BEGIN {
        srand(5); print "id,site,x,y"
        for (i = 1; i <= n; i++) { x = rand() * 10; printf "%d,s%d,%.3f,%.3f\n", i, i % 4, x, 2 * x + rand() }
    }'
}

# variants SITES SAMPLES: genotypes as VCF
variants() {
    awk -v n="$1" -v samples="$2" 'BEGIN {
        srand(6); print "##fileformat=VCFv4.2\n##contig=<ID=1>"
        print "##INFO=<ID=AC,Number=A,Type=Integer,Description=\"Allele count, for each ALT allele, in order\">"
        print "##FORMAT=<ID=GT,Number=1,Type=String,Description=\"Genotype\">"
        printf "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT"
        for (j = 0; j < samples; j++) printf "\tp%d", j
        for (i = 1; i <= n; i++) {
            printf "\n1\t%d\trs%d\tA\tG\t50\tPASS\t.\tGT", i * 100, i
            for (j = 0; j < samples; j++) printf "\t%d/%d", (rand() < 0.3), (rand() < 0.3)
        }
        print ""
    }'
}

# climate: a small temperature field as netCDF's text form
climate() {
    echo 'netcdf tas { dimensions: time = UNLIMITED; lat = 20; lon = 30;'
    echo 'variables: double time(time); float tas(time, lat, lon); tas:units = "K";'
    echo "data: time = $(seq -s, 12); tas ="
    points 7200 1 | paste -sd,
    echo '; }'
}

# pigeons HOLES: one pigeon too many, as DIMACS CNF. Each hole more makes it much harder.
pigeons() {
    awk -v h="$1" 'BEGIN {
        print "p cnf", h * (h + 1), h + 1 + h * h * (h + 1) / 2
        for (p = 0; p <= h; p++) { for (j = 1; j <= h; j++) printf "%d ", p * h + j; print 0 }
        for (j = 1; j <= h; j++) for (p = 0; p < h; p++) for (q = p + 1; q <= h; q++) print -(p * h + j), -(q * h + j), 0
    }'
}

# halve FILE: cuts it a little past its middle
halve() { truncate -s $(($(stat -c %s "$1") / 2 + 7)) "$1"; }

# full FILE: makes every write to it meet a full device
full() { ln -sf /dev/full "$1"; }

# holds FILE [PATTERN]: it is a real file with something in it. Reading a link to the full device would never end.
holds() { [[ -f $1 && -s $1 ]] && grep -aqE -- "${2-}" "$1"; }
