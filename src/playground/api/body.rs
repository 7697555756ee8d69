//! Reads JSON and multipart request bodies.

use axum::{
    body::Bytes,
    extract::{FromRequest, Multipart, Request},
    http::header,
};
use futures_util::StreamExt;
use serde_json::Value;

use crate::playground::{
    refusal::{ApiError, Checked},
    rules::LARGEST_FILE,
};

const LARGEST_REQUEST: usize = 25 << 20;

#[derive(Default)]
pub(super) struct Body {
    pub json: Value,
    pub files: Vec<Upload>,
}

pub(super) struct Upload {
    /// The `n` of `files[n]`.
    pub index: u64,
    pub filename: String,
    pub bytes: Bytes,
}

impl Body {
    /// Returns `None` if the client went away before it had sent everything.
    pub async fn read(request: Request) -> Option<Checked<Self>> {
        let (head, body) = request.into_parts();
        let mut chunks = body.into_data_stream();
        let mut bytes = Vec::new();
        // Reading to the end lets a client that sent too much hear the refusal.
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.ok()?;
            if bytes.len() <= LARGEST_REQUEST {
                bytes.extend_from_slice(&chunk);
            }
        }
        let kind = head
            .headers
            .get(header::CONTENT_TYPE)
            .map_or(&[][..], |it| it.as_bytes());
        Some(if bytes.len() > LARGEST_REQUEST {
            Err(ApiError::TOO_LARGE)
        } else if bytes.is_empty() {
            Ok(Self::default())
        } else if kind.starts_with(b"application/json") {
            parse_json(&bytes).map(|json| Self {
                json,
                files: Vec::new(),
            })
        } else {
            Self::read_form(Request::from_parts(head, bytes.into())).await
        })
    }

    async fn read_form(request: Request) -> Checked<Self> {
        let mut form = Multipart::from_request(request, &())
            .await
            .map_err(malformed)?;
        let mut body = Self::default();
        while let Some(part) = form.next_field().await.map_err(malformed)? {
            let name = part.name().unwrap_or_default().to_owned();
            let filename = part.file_name().map(str::to_owned);
            let bytes = part.bytes().await.map_err(malformed)?;
            match (file_index(&name), filename) {
                _ if name == "payload_json" => body.json = parse_json(&bytes)?,
                _ if bytes.len() > LARGEST_FILE => return Err(ApiError::TOO_LARGE),
                (Some(index), Some(filename)) => body.files.push(Upload {
                    index,
                    filename,
                    bytes,
                }),
                _ => {
                    return Err(ApiError::invalid(
                        &name,
                        "is neither payload_json nor a file",
                    ));
                }
            }
        }
        Ok(body)
    }
}

fn file_index(part_name: &str) -> Option<u64> {
    part_name
        .strip_prefix("files[")?
        .strip_suffix(']')?
        .parse()
        .ok()
}

fn parse_json(bytes: &[u8]) -> Checked<Value> {
    serde_json::from_slice(bytes).map_err(|_| ApiError::INVALID_JSON)
}

fn malformed(error: impl std::fmt::Display) -> ApiError {
    ApiError::invalid("body", error)
}
