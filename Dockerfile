FROM rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY . .
# Without the default features there is no playground and no Postgres download.
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo build --release --no-default-features --locked --bin croupier \
    && cp target/release/croupier /croupier

FROM debian:bookworm-slim
# The fonts let pictures show names in any script.
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        ca-certificates fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home croupier
COPY --from=build /croupier /usr/local/bin/croupier
USER 10001
WORKDIR /home/croupier
ENTRYPOINT ["croupier"]
CMD ["run"]
