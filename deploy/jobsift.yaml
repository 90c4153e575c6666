# The site's configuration, read from /etc/jobsift/jobsift.yaml by the roles and by every shipper.
# Everyone can read it, so logins belong in a role's own file, such as /etc/jobsift/process.env.
# docs/configuration.md lists all keys, and "jobsift doctor" checks them.
version: 1

#kafka:
#  bootstrap: [k1.example.org:9093, k2.example.org:9093, k3.example.org:9093]
#  tls: true

#topics:
#  partitions: 24

#opensearch:
#  url: [https://os1.example.org:9200]

#server:
#  public_url: https://jobs.example.org
#  token_file: /var/lib/jobsift/serve/tokens.json

#alerts:
#  alertmanagers: [http://am1.example.org:9093, http://am2.example.org:9093]
