"""Sets the client's proxy by kubectl's rules."""

import os
import ssl
from urllib.parse import unquote

from kubernetes.client import Configuration
from kubernetes.client.rest import should_bypass_proxies
from urllib3.util import make_headers

from scheddoctor.connection.kubeconfig import ConnectionSettings, parse_url


def configure(configuration: Configuration, settings: ConnectionSettings) -> None:
    # The client would use a proxy for localhost, and would let NO_PROXY override the kubeconfig's proxy-url.
    configuration.proxy, configuration.no_proxy = None, ""
    url, variable = settings.url, f"{settings.url.scheme.upper()}_PROXY"
    address = url.netloc if url.port else f"{url.netloc}:{443 if url.scheme == 'https' else 80}"
    no_proxy = f"localhost,127.0.0.0/8,::1,{_env('NO_PROXY')}".replace("*.", ".")
    from_environment = "" if should_bypass_proxies(f"//{address}", no_proxy) else _env(variable)
    if not (text := settings.cluster.get("proxy-url", from_environment)):
        return
    source = "The kubeconfig's proxy-url" if "proxy-url" in settings.cluster else variable
    proxy = parse_url(text, source, ("http", "https", "socks5", "socks5h"))
    # With socks5h the proxy resolves the server's name, as it does for kubectl.
    configuration.proxy = proxy.geturl().replace("socks5://", "socks5h://", 1)
    if proxy.username:  # The client ignores a login in an HTTP proxy's URL.
        login = unquote(f"{proxy.username}:{proxy.password or ''}", "latin-1")
        configuration.proxy_headers = make_headers(proxy_basic_auth=login)
    if proxy.scheme == "https":  # The client would verify the proxy against the cluster's CA.
        configuration.proxy_ssl_context = ssl.create_default_context()


def _env(name: str) -> str:
    return os.environ.get(name) or os.environ.get(name.lower(), "")
