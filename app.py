"""The dashboard. Streamlit imports this file once for its server, and then runs it as the first page.

The other pages are in pages/.
"""

import streamlit as st

if __name__ == "__main__":
    from termqa.ui.load.view import load_view
    from termqa.ui.shell import page

    page("Load", load_view)
else:
    from termqa.ui.server import server_options

    app = st.App(__file__, **server_options())
