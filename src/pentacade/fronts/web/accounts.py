"""Coming in, going out, and the account page. Most answer with the profile as it now is."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import StreamingResponse

from pentacade.engine.errors import Dismissed
from pentacade.fronts.web.site import LoggedIn, Site, TheSite, address_of, as_json
from pentacade.host.keyring import SshKey
from pentacade.host.member import Member

router = APIRouter(prefix="/web")

Text = Annotated[str, Body(embed=True)]


@router.post("/guest")
async def guest(site: TheSite, request: Request, invite: Text = "") -> Response:
    member = await site.visitor(request) or await site.gate.guest(address_of(request), invite)
    return await _welcome(site, request, member)


@router.post("/signup")
async def sign_up(
    site: TheSite, request: Request, name: Text, password: Text, invite: Text = ""
) -> Response:
    if member := await site.visitor(request):
        await site.gate.register(address_of(request), member, name, password)
    else:
        member = await site.gate.sign_up(address_of(request), name, password, invite)
    return await _welcome(site, request, member)


@router.post("/login")
async def log_in(site: TheSite, request: Request, name: Text, password: Text) -> Response:
    address, before = address_of(request), None
    proof = await site.gate.check_password(address, name, password)
    with suppress(Dismissed):
        before = await site.visitor(request)
    member = await site.gate.log_in(address, proof, guest=before)
    if before:
        await site.gate.log_out(before.secret)
    return await _welcome(site, request, member)


@router.post("/logout")
async def log_out(site: TheSite, request: Request) -> Response:
    if secret := site.secret(request):
        await site.gate.log_out(secret)
    return site.remember(request, as_json(None), None)


@router.post("/account/name")
async def rename(member: LoggedIn, name: Text) -> Response:
    await member.rename(name)
    return as_json(await member.profile())


@router.post("/account/password")
async def change_password(member: LoggedIn, old: Text, new: Text) -> Response:
    await member.change_password(old, new)
    return as_json(await member.profile())


@router.post("/account/watchable")
async def allow_watching(member: LoggedIn, allowed: Annotated[bool, Body(embed=True)]) -> Response:
    await member.allow_watching(allowed)
    return as_json(await member.profile())


@router.post("/account/keys")
async def add_key(member: LoggedIn, key: Text, password: Text = "") -> Response:
    await member.add_key(SshKey.parse(key), password)
    return as_json(await member.profile())


@router.delete("/account/keys/{key}")
async def remove_key(member: LoggedIn, key: str) -> Response:
    await member.remove_key(key)
    return as_json(await member.profile())


@router.post("/account/token")
async def new_token(member: LoggedIn, password: Text = "") -> Response:
    return as_json({"token": await member.new_token(password)})


@router.delete("/account/token")
async def revoke_token(member: LoggedIn) -> Response:
    await member.revoke_token()
    return as_json(await member.profile())


@router.post("/account/discord")
async def new_link_code(member: LoggedIn, password: Text = "") -> Response:
    return as_json({"code": await member.new_link_code(password)})


@router.delete("/account/discord")
async def unlink_discord(member: LoggedIn) -> Response:
    await member.unlink_discord()
    return as_json(await member.profile())


@router.get("/account/export")
async def export(member: LoggedIn) -> Response:
    download = {"content-disposition": 'attachment; filename="pentacade-export.json"'}
    return StreamingResponse(await member.export(), headers=download, media_type="application/json")


@router.post("/account/delete")
async def delete(
    site: TheSite, request: Request, member: LoggedIn, password: Text = ""
) -> Response:
    await member.delete(password)
    return site.remember(request, as_json(None), None)


async def _welcome(site: Site, request: Request, member: Member) -> Response:
    return site.remember(request, as_json(await member.profile()), member.secret)
