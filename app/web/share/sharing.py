"""Sharing, as the GM turns it on and off. It is off at every start."""

import threading
import time
from ipaddress import AddressValueError, IPv4Address

from ....env.errors import RandoriError, shown
from ....env.words import Message
from ..context import Services
from . import network
from .application import create_guest_app
from .guest_context import GuestContext
from .guests import Guest, GuestStore
from .listener import GuestListener

PORT = 8766
_EVERY_ADDRESS = "0.0.0.0"
_PRESENT_SECONDS = 5


class Sharing:
    def __init__(self, gm: Services) -> None:
        self.context = GuestContext(gm, GuestStore(gm.progress))
        self.host: str | None = None
        """The address that the command line named, if it did."""
        self.port = PORT
        self.listener: GuestListener | None = None
        self.origin: str | None = None
        """What every link begins with, while sharing is on."""
        self._lock = threading.RLock()

    def configure(self, host: str | None, port: int) -> None:
        """Where to listen, whether now or when the GM presses the button."""
        if host is not None and not _is_address(host):
            raise RandoriError(Message("serve.no_address", host=shown(host)))
        self.host, self.port = host, port

    def hosts(self) -> list[str]:
        """The addresses that the GM may choose from."""
        return [self.host] if self.host else network.home_addresses()

    def start(self, host: str | None = None) -> None:
        hosts = self.hosts()
        host = host or next(iter(hosts), None)
        if host is None:
            raise RandoriError(Message("serve.no_network"))
        if host not in hosts:
            raise RandoriError(Message("serve.not_ours", host=shown(host)))
        named = host
        if host == _EVERY_ADDRESS:
            named = next(iter(network.home_addresses()), "127.0.0.1")
        with self._lock:
            if self.listener and self.listener.host == host:
                return
            listener = GuestListener(create_guest_app(self.context), host, self.port)
            self.stop()
            # A port that was left to chance is kept, so that the links stay good.
            self.listener, self.port = listener, listener.port
            self.origin = f"http://{named}:{listener.port}"

    def stop(self) -> None:
        with self._lock:
            if self.listener:
                self.context.closing.set()
                self.listener.close()
                self.context.closing.clear()
            self.listener = self.origin = None

    def link(self, guest: Guest) -> str | None:
        return self.origin and f"{self.origin}/seat/{guest.key}/"

    def is_present(self, guest: Guest) -> bool:
        last_seen = self.context.last_seen.get(guest.id)
        return bool(self.listener and last_seen and time.monotonic() - last_seen < _PRESENT_SECONDS)


def _is_address(host: str) -> bool:
    try:
        IPv4Address(host)
    except AddressValueError:
        return False
    return True
