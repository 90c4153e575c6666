version: 1
reference: https://man7.org/linux/man-pages/man7/signal.7.html
rules:
  - id: jobsift.stopped-silent
    role: cause
    kind: hang
    match: 'jobsift: stopping the command: it has printed nothing for (?P<time>[^.]+(?:\.\d[^.]*)?)\.'
    title: The command printed nothing for {time} and was stopped
    advice: If it was only quiet, raise --stop-after-silence. Its output is a pipe, so it may also be buffering.
    examples: ["jobsift: stopping the command: it has printed nothing for 30 minutes."]

  - id: jobsift.stopped-doomed
    role: consequence
    kind: cancelled
    match: 'jobsift: stopping the command: it has done no work since line'
    title: The command did no work after a fatal error and was stopped
    advice: Mend the error that came before. If the command would have gone on, raise --grace.
    examples: ["jobsift: stopping the command: it has done no work since line 12 of stderr."]
