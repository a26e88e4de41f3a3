# Not yet built: no container engine was to hand. docs/hosting.md says what has been checked.
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
RUN python -m venv /opt/pentacade \
    && /opt/pentacade/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres,discord]'

FROM python:3.11-slim
COPY --from=build /opt/pentacade /opt/pentacade
RUN useradd --uid 10001 --no-create-home pentacade && install --directory --owner pentacade /data
USER pentacade
# Inside a container, loopback is out of everyone's reach. Publishing a port decides who gets in.
ENV PATH=/opt/pentacade/bin:$PATH PENTACADE_HOME=/data PENTACADE_HOST=0.0.0.0
VOLUME /data
EXPOSE 8000 2222
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["pentacade"]
CMD ["serve"]
