packages:
  - packages/*
  - services/*
  - tests
allowBuilds:
  cbor-extract: false
  esbuild: false
  koffi: false
  msgpackr-extract: false
