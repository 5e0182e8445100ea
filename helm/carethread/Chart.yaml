apiVersion: v2
name: carethread
description: Self-hosted, governed, long-term memory for health assistants
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.27.0-0'
annotations:
  licenses: Apache-2.0
