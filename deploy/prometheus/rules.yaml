# Alerts about jobsift itself. They expect its roles to be scraped under the job name "jobsift".
groups:
  - name: jobsift
    rules:
      - alert: JobsiftProcessDown
        expr: up{job="jobsift"} == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "jobsift at {{ $labels.instance }} does not answer."

      - alert: JobsiftRoleNotReady
        expr: jobsift_role_ready == 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "The {{ $labels.role }} role at {{ $labels.instance }} cannot work. Its /readyz says why."

      - alert: JobsiftPipelineStopped
        expr: absent(jobsift_role_ready{role="process"} == 1) or absent(jobsift_role_ready{role="index"} == 1)
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "No processor or no indexer works, so jobs get no verdict. Run jobsift doctor."

      - alert: JobsiftProcessorsBehind
        expr: sum(jobsift_processor_lag) > 10000
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "The processors stay behind, so verdicts come late. Start more of them."

      - alert: JobsiftLinesUncounted
        expr: sum(increase(jobsift_lines_read_total[30m])) * 0.9 > sum(increase(jobsift_lines_counted_total[30m]))
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "Lines are read but not counted, so searches miss them. See the processors' logs."

      - alert: JobsiftOutputMissing
        expr: sum(increase(jobsift_bytes_missing_total[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "Some job output never arrived. The reports of those jobs say what is missing."

      - alert: JobsiftDeadLetters
        expr: |
          sum(increase(jobsift_records_unreadable_total[15m])) > 0
          or sum(increase(jobsift_index_documents_total{outcome="malformed"}[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "Records could not be read or stored. They are kept in the topic jobsift.dead-letters."

      - alert: JobsiftIncidentsUndelivered
        expr: sum by (receiver) (increase(jobsift_notify_messages_total{outcome=~"refused|expired"}[15m])) > 0
        labels: {severity: critical}
        annotations:
          summary: "Incidents were given up on their way to {{ $labels.receiver }}. See the notifier's log."
