use reqwest::{Client, Method, RequestBuilder, StatusCode};
use tokio::net::TcpListener;

use super::{LARGEST_UPLOAD, serve};
use crate::playground::{ANN, BO, Discord, GENERAL};

/// The address of a page that is being served.
struct Site(String);

impl Site {
    async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(serve(
            Discord::start().await.unwrap(),
            listener,
            "http://127.0.0.1:9".into(),
            Vec::new(),
        ));
        Self(origin)
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let client = Client::builder().no_proxy().build().unwrap();
        client.request(method, format!("{}{path}", self.0))
    }
}

async fn status(request: RequestBuilder) -> StatusCode {
    request.send().await.unwrap().status()
}

#[tokio::test]
async fn other_sites_are_refused() {
    let site = Site::start().await;
    for (header, value, expected) in [
        ("origin", site.0.as_str(), StatusCode::OK),
        ("host", "localhost:8080", StatusCode::OK),
        ("host", "localhost.example", StatusCode::FORBIDDEN),
        ("origin", "http://site.example", StatusCode::FORBIDDEN),
        ("origin", "http://127.0.0.1:1", StatusCode::FORBIDDEN),
        ("origin", "null", StatusCode::FORBIDDEN),
    ] {
        for path in ["/", "/api/directory"] {
            let request = site.request(Method::GET, path).header(header, value);
            assert_eq!(status(request).await, expected, "{path} {header}: {value}");
        }
    }
}

#[tokio::test]
async fn the_largest_upload_comes_back_whole_and_never_as_a_page() {
    let site = Site::start().await;
    let upload = site.request(Method::POST, "/api/files?filename=names.html");
    let reply = upload.body(vec![b'a'; LARGEST_UPLOAD]).send().await;
    let id: String = reply.unwrap().json().await.unwrap();

    let download = site.request(Method::GET, &format!("/api/files/{id}"));
    let file = download.send().await.unwrap();
    assert_eq!(file.headers()["content-type"], "application/octet-stream");
    assert_eq!(file.bytes().await.unwrap().len(), LARGEST_UPLOAD);
}

#[tokio::test]
async fn only_a_manager_may_ask_to_delete() {
    let site = Site::start().await;
    for (member, expected) in [(BO, StatusCode::FORBIDDEN), (ANN, StatusCode::NOT_FOUND)] {
        let path = format!("/api/messages/1?member={member}&channel={GENERAL}");
        assert_eq!(status(site.request(Method::DELETE, &path)).await, expected);
    }
}
