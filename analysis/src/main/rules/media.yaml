version: 1
reference: https://ffmpeg.org/faq.html
rules:
  - id: media.decoder-remarks
    role: noise
    match: 'mmco: unref short failure|Corrupt JPEG data: \d+ extraneous bytes|Invalid SOS parameters for sequential JPEG|(?:libpng warning|PNG warning): |[Cc]orrupt EXIF data|TiffImagePlugin\.py:\d+: UserWarning: Truncated File Read|corrupt JPEG restored and saved|co located POCs unavailable|Could not update timestamps for (?:skipped|discarded) samples|unable to decode APP fields|libmpg123/id3\.c:'
    title: A decoder remarks on a file that it could read
    examples:
      - '[mjpeg @ 0x5501] unable to decode APP fields: Invalid data found when processing input'
      - 'PIL/TiffImagePlugin.py:900: UserWarning: Truncated File Read'
      - '[h264 @ 0x55d0c0] mmco: unref short failure'

  - id: media.samples-dropped
    role: warning
    kind: storage
    match: 'Handling webdataset error \(|webdataset/handlers\.py:\d+: UserWarning: |ignoring corrupt image/label'
    reference: https://github.com/webdataset/webdataset
    title: The data loader left out data that it could not read
    advice: Count how much was lost, and repair or fetch those files again.
    examples:
      - 'Handling webdataset error (ReadError(''unexpected end of data'')). Ignoring.'

  - id: media.no-display
    role: noise
    match: '^Failed to create secure directory \(\S+/pulse\)|XDG_RUNTIME_DIR (?:is invalid or )?not set|^ALSA lib \w+\.c:\d+|libEGL warning: |Unable to initialize GTK\+, is DISPLAY set properly|GLFWError: .*DISPLAY environment variable is missing|^libdc1394 error: Failed to initialize|^Cannot connect to server (?:socket err =|request channel$)|^jack server is not running|^QStandardPaths: |^Qt: Session management error|^MESA: error: ZINK: |^QXcbConnection: XCB error: '
    unless: '^[\w.]*GLFWError: '
    reference: https://www.alsa-project.org/wiki/Asoundrc
    title: A library looked for a display or a sound card, which compute nodes lack
    examples:
      - 'QXcbConnection: XCB error: 145 (Unknown), sequence: 175, resource id: 0'
      - 'libdc1394 error: Failed to initialize libdc1394'
      - 'ALSA lib confmisc.c:855:(parse_card) cannot find card ''0'''

  - id: media.encoded
    role: finish
    match: 'video:\d+[kK]i?B audio:\d+[kK]i?B .*muxing overhead: '
    title: FFmpeg wrote its output
    reference: https://ffmpeg.org/
    examples:
      - 'video:812kB audio:0kB subtitle:0kB other streams:0kB global headers:0kB muxing overhead: 0.4%'

  - id: media.wine
    role: noise
    unless: ':(?:seh|module|virtual):'
    match: '^[0-9a-f]{4}:(?:err|fixme|warn):\w+:'
    title: Wine remarked on what it lacks
    reference: https://gitlab.winehq.org/wine/wine
    examples:
      - '00c4:err:winediag:nodrv_CreateWindow The graphics driver is missing.'

  - id: media.no-index
    role: cause
    kind: application
    survived: warning
    match: '\] moov atom not found$'
    title: A video file is cut short, and could not be read
    advice: Whatever used it got no frames. Copy or record the file again.
    reference: https://ffmpeg.org/ffmpeg-formats.html
    examples:
      - '[mov,mp4,m4a,3gp,3g2,mj2 @ 0x55d0c1] moov atom not found'

  - id: media.single-image
    role: noise
    match: 'does not contain an image sequence pattern or a pattern is invalid|Use a pattern such as %03d for an image sequence|Encoder did not produce proper pts, making some up'
    title: FFmpeg remarks on how it writes a single image
    reference: https://ffmpeg.org/ffmpeg-formats.html#image2
    examples:
      - "[image2 @ 0x55d0c1] The specified filename 'last.png' does not contain an image sequence pattern or a pattern is invalid."

  - id: media.font-substituted
    role: noise
    match: '^Can''t find \(or can''t open\) font file '
    title: Ghostscript lacks a font, and takes a similar one
    reference: https://ghostscript.readthedocs.io/en/latest/Use.html#font-lookup
    examples:
      - "Can't find (or can't open) font file Optima."

  - id: media.graph-scaled
    role: noise
    match: '^\w+: graph is too large for \S+ bitmaps\. Scaling by '
    title: Graphviz made a picture smaller
    reference: https://graphviz.org/documentation/
    examples:
      - 'dot: graph is too large for cairo-renderer bitmaps. Scaling by 0.5 to fit'
