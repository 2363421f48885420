//! Accepts connections, and lets go of those that are too many, too slow or dead.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};

use super::limits::Limits;

/// For a request's head to arrive. An idle connection is closed after as long.
const PATIENCE: Duration = Duration::from_secs(20);
const LONGEST_HEAD: usize = 16 * 1024;
/// For requests that are under way when the server is told to stop.
const FINISHING: Duration = Duration::from_secs(3);
const FULL: &[u8] = b"HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\nretry-after: 6\r\n\
    access-control-allow-origin: *\r\ncontent-type: application/json\r\ncontent-length: 32\r\n\r\n\
    {\"error\":\"too many connections\"}";

pub async fn serve(listener: TcpListener, router: Router, limits: &Arc<Limits>, until: impl Future<Output = ()>) {
    let (mut until, open, mut http) = (pin!(until), GracefulShutdown::new(), http1::Builder::new());
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(LONGEST_HEAD);
    loop {
        let (stream, peer) = tokio::select! {
            accepted = accept(&listener) => accepted,
            () = &mut until => break,
        };
        let Some(admission) = limits.admit_connection(peer.ip()) else {
            tokio::spawn(turn_away(stream));
            continue;
        };
        let router = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request| {
            request.extensions_mut().insert(ConnectInfo(peer));
            router.call(request)
        });
        let connection = open.watch(http.serve_connection(TokioIo::new(stream), service));
        tokio::spawn(async move {
            _ = connection.await;
            drop(admission);
        });
    }
    drop(listener);
    _ = tokio::time::timeout(FINISHING, open.shutdown()).await;
}

async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                _ = stream.set_nodelay(true);
                // A heartbeat that nobody takes then ends the stream of a phone that has gone without a word.
                #[cfg(target_os = "linux")]
                let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(PATIENCE));
                return (stream, peer);
            }
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// Closing with a request unread would reset the connection, and the answer might be lost.
async fn turn_away(mut stream: TcpStream) {
    let answer = async {
        stream.write_all(FULL).await?;
        stream.shutdown().await?;
        tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
    };
    _ = tokio::time::timeout(Duration::from_millis(200), answer).await;
}
