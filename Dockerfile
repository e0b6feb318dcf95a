FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY requirements.lock ./
RUN pip install --no-cache-dir "$(grep '^uv==' requirements.lock)"
COPY pyproject.toml README.md ./
COPY audits audits
COPY api api
COPY workers workers
COPY migrations migrations
COPY examples examples
RUN uv venv /opt/nbaudit \
    && uv pip install --python /opt/nbaudit --no-cache --compile-bytecode -c requirements.lock . \
    && cp -rL "$(/opt/nbaudit/bin/python -m nbaudit.claims.tagging.pretrained)" /opt/nbaudit/model

FROM python:3.11-slim-bookworm
# libseccomp2 confines notebooks, and LightGBM needs libgomp1.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libseccomp2 libgomp1 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 nbaudit \
    && install --directory --owner nbaudit --mode 700 /var/lib/nbaudit
COPY --from=build /opt/nbaudit /opt/nbaudit
ENV PATH=/opt/nbaudit/bin:$PATH \
    NBAUDIT_HOME=/var/lib/nbaudit \
    NBAUDIT_LANGUAGE_MODEL=/opt/nbaudit/model \
    NBAUDIT_LOG_FORMAT=json
USER nbaudit
WORKDIR /home/nbaudit
VOLUME /var/lib/nbaudit
EXPOSE 8000
CMD ["nbaudit", "serve", "--host", "0.0.0.0"]
