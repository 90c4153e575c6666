# MAPL, under GEOS and GEOS-Chem's GCHP.
version: 1
reference: https://github.com/GEOS-ESM/MAPL
rules:
  - id: mapl.failed
    role: cause
    kind: application
    match: 'pe=(?P<rank>\d+) FAIL at line=\d+|(?:GEOS-Chem|HEMCO) ERROR(?: \[\d+\])?: '
    specificity: low
    survived: warning
    title: The model stopped on an error
    advice: The first such line is the innermost routine. The ESMF log files may say more.
    examples:
      - 'pe=00003 FAIL at line=00574    Chem_GridCompMod.F90    <status=8>'
