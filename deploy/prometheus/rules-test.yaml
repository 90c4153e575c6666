# promtool test rules rules-test.yaml
rule_files: [rules.yaml]
evaluation_interval: 1m
tests:
  - name: a healthy site raises nothing
    interval: 1m
    input_series:
      - {series: 'up{job="jobsift",instance="a"}', values: 1x90}
      - {series: 'jobsift_role_ready{role="process",instance="a"}', values: 1x90}
      - {series: 'jobsift_role_ready{role="index",instance="a"}', values: 1x80 0 0 1x8}
      - {series: jobsift_processor_lag, values: 0x80 90000 90000 0x8}
      - {series: jobsift_lines_read_total, values: 0+1000x90}
      - {series: jobsift_lines_counted_total, values: 0 0+1000x89}
      - {series: jobsift_bytes_missing_total, values: 7x90}
      - {series: 'jobsift_index_documents_total{outcome="stored"}', values: 0+50x90}
      - {series: 'jobsift_notify_messages_total{receiver="chat",outcome="delivered"}', values: 0+1x90}
    promql_expr_test:
      - {expr: 'ALERTS{alertstate="firing"}', eval_time: 85m, exp_samples: []}

  - name: every fault raises its alert
    interval: 1m
    input_series:
      - {series: 'up{job="jobsift",instance="a"}', values: 0x90}
      - {series: 'jobsift_role_ready{role="process",instance="b"}', values: 1x90}
      - {series: 'jobsift_role_ready{role="index",instance="b"}', values: 0x90}
      - {series: jobsift_processor_lag, values: 90000x90}
      - {series: jobsift_lines_read_total, values: 0+1000x90}
      - {series: jobsift_lines_counted_total, values: 0x90}
      - {series: jobsift_bytes_missing_total, values: 0x80 512x10}
      - {series: 'jobsift_index_documents_total{outcome="malformed"}', values: 0x80 1x10}
      - {series: 'jobsift_notify_messages_total{receiver="chat",outcome="refused"}', values: 0x80 1x10}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 85m
        exp_samples:
          - {labels: '{alertname="JobsiftProcessDown"}', value: 1}
          - {labels: '{alertname="JobsiftRoleNotReady"}', value: 1}
          - {labels: '{alertname="JobsiftPipelineStopped"}', value: 1}
          - {labels: '{alertname="JobsiftProcessorsBehind"}', value: 1}
          - {labels: '{alertname="JobsiftLinesUncounted"}', value: 1}
          - {labels: '{alertname="JobsiftOutputMissing"}', value: 1}
          - {labels: '{alertname="JobsiftDeadLetters"}', value: 1}
          - {labels: '{alertname="JobsiftIncidentsUndelivered"}', value: 1}
