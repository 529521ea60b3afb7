# From the root of the repository:
#   docker build -f examples/deploy/Dockerfile -t statelight .

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --bin statelight && mkdir /data

FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /source/target/release/statelight /usr/local/bin/statelight
COPY --from=build --chown=65532:65532 /data /var/lib/statelight
VOLUME /var/lib/statelight
USER 65532:65532
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/statelight"]
CMD ["serve", "--listen=0.0.0.0:8080", "--token-file=/etc/statelight/token/token", "--data=/var/lib/statelight/data"]
