# One image for every service and command: docker build -f deploy/Dockerfile -t carethread .
ARG NODE_IMAGE=node:24-bookworm-slim

FROM ${NODE_IMAGE} AS packages
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN --mount=type=secret,id=npmrc,target=/root/.npmrc npm ci --include=dev --ignore-scripts

FROM packages AS build
COPY . .
RUN npm run build && mkdir data models
# `none` leaves a model out. EMBEDDING_MODEL=none alone leaves out all three, for a build without access to a model hub.
ARG EMBEDDING_MODEL=Xenova/all-MiniLM-L6-v2
ARG IMAGE_MODEL=
ARG PROTEIN_MODEL=
ARG HF_ENDPOINT
RUN node tools/run.mjs deploy/fetch-model.ts models "$EMBEDDING_MODEL" "$IMAGE_MODEL" "$PROTEIN_MODEL"

FROM packages AS runtime-packages
RUN --mount=type=secret,id=npmrc,target=/root/.npmrc npm prune --omit=dev --ignore-scripts
# The ONNX runtime comes with builds for browsers and for every other platform, which outweigh all the rest.
# TypeScript outlasts the pruning as an optional peer of Swagger's compiler plug-in, which is not used.
RUN rm -r node_modules/onnxruntime-web node_modules/typescript node_modules/.bin \
  && find node_modules/onnxruntime-node/bin -type f ! -path "*/$(node -p 'process.platform + "/" + process.arch')/*" -delete

FROM ${NODE_IMAGE}
LABEL org.opencontainers.image.title=Carethread org.opencontainers.image.licenses=Apache-2.0
ARG EMBEDDING_MODEL=Xenova/all-MiniLM-L6-v2
ARG IMAGE_MODEL=
ARG PROTEIN_MODEL=
ENV NODE_ENV=production \
  CARETHREAD_HOST=0.0.0.0 \
  CARETHREAD_DATA_DIR=/data \
  CARETHREAD_MODEL_CACHE=/app/models \
  CARETHREAD_EMBEDDING_MODEL=${EMBEDDING_MODEL} \
  CARETHREAD_IMAGE_MODEL=${IMAGE_MODEL} \
  CARETHREAD_PROTEIN_MODEL=${PROTEIN_MODEL}
WORKDIR /app
COPY --from=runtime-packages /app/node_modules node_modules
COPY --from=build /app/models models
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/dist dist
# Only the embedded product writes here. A cluster's services write nothing outside /tmp.
COPY --from=build --chown=1000:1000 /app/data /data
# A number, since Kubernetes cannot tell that a name is not root.
USER 1000:1000
EXPOSE 8080
CMD ["node", "dist/standalone/main.js", "serve"]
