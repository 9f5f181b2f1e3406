packages:
  - packages/*
  - services/*
  - tests
allowBuilds:
  cbor-extract: false
  esbuild: false
  msgpackr-extract: false
