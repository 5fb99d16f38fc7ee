"""Doing things at the same moment, each with a database connection of its own."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from tests.support import Web


def together(work, inputs):
    barrier = threading.Barrier(len(inputs))

    def run(each):
        try:
            barrier.wait()
            return work(each)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(inputs)) as pool:
        return list(pool.map(run, inputs))


def tabs(web, address, count):
    web.get(address)
    copies = [Web() for _ in range(count)]
    for copy in copies:
        copy.client.cookies.update(web.client.cookies)
        copy.page = web.page
    return copies
