version: 1
kafka:
  bootstrap: [k1:9093, k2:9093]
  user: jobsift-process
  password: sample
  properties:
    client.rack: row-4
topics:
  partitions: 48
opensearch:
  url: https://os1:9200
retention:
  logs_size: 2TiB
server:
  public_url: https://jobs.example.org
alerts:
  alertmanagers: [http://am1:9093]
  receivers:
    - name: operators
      type: webhook
      url: https://hooks.example.org/jobsift
      headers: {Authorization: Bearer sample}
  routes:
    - receivers: operators
      scopes: [host, fleet]
