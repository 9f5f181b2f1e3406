# From the repository's root:  docker build --file infra/Dockerfile --tag foldfarm .
# With "--target slim" the image has no engines, and is about 2 GB smaller.

FROM node:22-bookworm AS package
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp \
  && npm install --global --prefix /opt/foldfarm /tmp/foldfarm-*.tgz

FROM mambaorg/micromamba:2.3.2 AS micromamba

# This stage still has npm, make and a C++ compiler, which tfjs-node is built with.
FROM package AS engines
COPY --from=micromamba /bin/micromamba /usr/local/bin/micromamba
RUN FOLDFARM_ENGINES=/opt/engines /opt/foldfarm/bin/foldfarm engines install

FROM node:22-bookworm-slim AS slim
# hadolint ignore=DL3008
RUN apt-get update \
  && apt-get install --yes --no-install-recommends tini \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner node /work
COPY --from=package /opt/foldfarm /opt/foldfarm
ENV PATH=/opt/foldfarm/bin:$PATH FOLDFARM_ENGINES=/opt/engines
WORKDIR /work
# The image's "node" user, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 7421
# tini reaps the engines' processes that a killed job leaves behind.
ENTRYPOINT ["tini", "--", "foldfarm"]
CMD ["worker"]

# One run's model as an HTTP service:  --target endpoint --build-context run=RUN_FOLDER
FROM slim AS endpoint
# hadolint ignore=DL3022
COPY --from=run --chown=1000:1000 artifact /model
EXPOSE 7422
HEALTHCHECK CMD ["node", "--eval", "fetch('http://127.0.0.1:7422/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["endpoint", "/model", "--host", "0.0.0.0"]

FROM slim
COPY --from=engines /opt/engines /opt/engines
