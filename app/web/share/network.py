"""Addresses and sockets. Finding an address sends nothing: the system is only asked."""

import errno
import os
import socket
from ipaddress import IPv4Address, IPv4Network

import psutil

from ....env.errors import RandoriError, shown
from ....env.words import Message

# The likeliest first. Containers and VPNs favour the later two.
_HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = ("br-", "bridge", "docker", "tap", "tun", "utun", "vbox", "veth", "virbr", "vm", "wg")


def home_addresses() -> list[str]:
    """This computer's private addresses, beginning with the one that phones most likely reach."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), rank, one.address)
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if name in up and one.family == socket.AF_INET
        for rank, network in enumerate(_HOME_NETWORKS)
        if IPv4Address(one.address) in network
    ]
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def listening(host: str, port: int, flag: str) -> socket.socket:
    """`flag` is the option with which the user can choose another port."""
    # Naming the protocol makes asyncio send small replies at once, and not 40 ms later.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name == "posix":  # So that a restart need not wait for old connections to expire.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRNOTAVAIL:
            raise RandoriError(Message("serve.not_ours", host=shown(host))) from None
        code = "serve.port_taken" if error.errno == errno.EADDRINUSE else "serve.port_closed"
        raise RandoriError(Message(code, port=str(port), flag=flag)) from None
    return listener
