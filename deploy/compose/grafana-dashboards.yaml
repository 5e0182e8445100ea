apiVersion: 1
providers:
  - { name: Carethread, type: file, options: { path: /etc/carethread/dashboards } }
