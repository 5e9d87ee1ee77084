# Any image with Python 3.11 or later, venv, and pip 22.3 or later.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
# For a private index. Neither reaches the final image.
ARG PIP_INDEX_URL
ARG PIP_CERT
COPY . /source
# Unchecked hashes keep the bytecode valid when a builder rewrites the files' times.
RUN python3 -m venv --without-pip /opt/scheddoctor \
 && python3 -m pip --python /opt/scheddoctor/bin/python install --no-cache-dir --no-compile /source \
 && python3 -m compileall -q --invalidation-mode unchecked-hash /opt/scheddoctor/lib

FROM ${BASE}
COPY --from=build /opt/scheddoctor /opt/scheddoctor
ENV PATH=/opt/scheddoctor/bin:$PATH
# Also compiles the standard modules in use: slim images ship without, and a read-only root cannot keep them.
RUN scheddoctor diagnose --demo >/dev/null && python3 -c 'import scheddoctor.connection.client'
USER 65532:65532
ENTRYPOINT ["scheddoctor"]
CMD ["diagnose"]
