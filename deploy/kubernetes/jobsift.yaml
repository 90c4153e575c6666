version: 1
kafka:
  bootstrap: kafka.example.org:9093
opensearch:
  url: https://opensearch.example.org:9200
server:
  bind: 0.0.0.0
  public_url: https://jobs.example.org
  names: [jobsift]
  token_file: /var/lib/jobsift/tokens/tokens.json
alerts:
  alertmanagers: [http://alertmanager.example.org:9093]
metrics:
  bind: 0.0.0.0
  port: 8471
